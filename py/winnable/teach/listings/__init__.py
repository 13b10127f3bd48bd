"""Listings short enough for a slide. Each is run from its source, and shown as it is."""
