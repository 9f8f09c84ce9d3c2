# The default TSF board (TSF-7). The layout is ours: we have no picture of the published one.
# The referee and the printed board both come from this file. To use another, copy it and name the copy with `board:`.
format: 1
columns: [5, 6, 7, 8, 9, 8, 7, 6, 5]   # hexes in columns a, b, c…, each numbered from 1 at the bottom
fields:                                # red (where a player starts), centre, or a value
  e5: centre
  e2: red
  e8: red
  b2: 1
  b5: 1
  h2: 1
  h5: 1
