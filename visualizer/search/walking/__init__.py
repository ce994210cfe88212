"""An agent that sees only what is near, and plans again as it learns more."""
