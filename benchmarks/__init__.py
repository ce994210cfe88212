"""Searchscope beside its peers. Run `python -m benchmarks FOLDER`; see docs/speed.md."""
