"""Saves, settings and folders."""
