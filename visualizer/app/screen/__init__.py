"""The parts of the window: each draws itself and offers its controls."""
