"""Tools for the author of a grammar: a starter project, checks, and JSON Schemas."""
