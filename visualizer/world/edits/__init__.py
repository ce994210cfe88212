"""The changes that people make. Each gives a new scene."""
