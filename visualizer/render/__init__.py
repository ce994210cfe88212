"""From (world, trace, step, camera) to pixels, for the window and for exports alike."""
