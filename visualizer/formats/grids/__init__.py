"""Readers and writers of grids. Each reader yields symbols, and one legend gives them meaning."""
