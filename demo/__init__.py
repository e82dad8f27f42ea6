"""Runs a Rasa project on this machine alone: for `make demo`, and for the tests."""
