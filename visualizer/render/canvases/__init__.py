"""Each kind of `Canvas`: pixels, SVG, PDF and TikZ."""
