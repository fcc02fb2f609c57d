"""Devices, files, resampling and echo removal. All sound here is mono float32 between -1 and 1."""
