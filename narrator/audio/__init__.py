"""Devices, sound files, resampling and echo removal."""
