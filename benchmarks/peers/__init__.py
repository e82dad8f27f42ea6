"""Other systems, each behind the call that `Parser.parse` has."""
