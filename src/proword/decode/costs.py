"""What each liberty that the decoder takes costs, in the units of `lexicon.weights`."""

CLAUSE = 0.8
"""Opening a clause: what keeps one request from splitting into several."""
ANSWER = CLAUSE + 0.05
"""A bare answer yields to a real intent that fits as well."""
OPENING = 0.7
"""What an intent that opens messages is spared of that."""
IGNORED = 0.3
"""The share of its gain that an ignored clause gives up, so that real ones get their words."""
RUN_ON, MOST_RUN_ON = 0.3, 1.5
"""Starting a long sentence with no sign of a new clause: for each unit of worth, and at most."""
LATER_SENTENCE = 1e-7
"""Of two sentences that fit alike, the one written first wins."""
PART = 0.05
MISSING_SLOT = 2.2
BAD_VALUE = 0.7
REORDER = 0.6
"""Going back to an earlier piece of a sequence."""
AFTER_HEAD = 0.04
"""An optional word after the required one: a tie goes to the next clause, which it precedes."""
LEAVE_GROUP = 0.4
"""Leaving a group that could have taken the same word."""
ARTICLE_AS_ONE = 0.3
FORK = 1.3
FORK_AGAIN = 0.5
"""Reading "and" as a second object for the same verb, and then as a third."""
RETELL = 0.05
"""For each step back to the piece that a repair says again."""
TEXT_WORD, TEXT_GAIN = 0.15, 0.3
"""What free text gains less than a real reading of a word; and what it gains for any other."""

LEAST_GAIN = -2.0
"""Words that gain less are no candidate."""
CLEAR_LOSS = 0.7
"""Under this loss, words were heard clearly."""
DECISIVE_GAIN = 2.0
DECISIVE_MISSING = 2.5
"""For a word whose opposite would make another sentence of the grammar, and for "or"."""
MISSING_BESIDE_NEAREST = 4.0
"""Almost any words are near some value of a `nearest` list, so its keywords must be heard."""
LEAST_SENTENCE_GAIN = 2.2
"""A sentence of small words ("yes") is lifted to this, so that it can pay for its clause."""
LEAST_KEYWORD_WORTH = 1.2
MOST_KEYWORD_WORTH = 1.7
"""Bounds on what leaving out all of a sentence's keywords costs, beside a telling value."""
BRIEF_WORTH, LONG_SHARE = 2.4, 0.25
"""Long sentences repeat themselves, so worth past the first counts only by the second."""

# In a description, where nesting is free to harvest small words unless they are cheap.
DESCRIPTION, DESCRIPTION_RUN_ON = 2.0, 3.0
"""Added to a clause's cost, since its words could have extended the description before it."""
IMPLIED_HEAD, IMPLIED_ATTRIBUTE, MISSING_DETAIL, MISSING_AND = 2.0, 1.6, 4.5, 0.6
HEAD, ATTRIBUTE, DETAIL, SMALL_WORD = 0.3, 0.4, 1.5, -0.3
"""Added to the gain of each when it is heard."""
