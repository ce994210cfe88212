"""Running a user's algorithm or problem in another process, and replaying what it did."""

TIME_LIMIT = 10.0  # seconds
