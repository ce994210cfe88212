"""Searchscope: a debugger for graph search."""
