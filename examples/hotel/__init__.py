"""A hotel desk: rules, stories and forms that each know of one intent only."""
