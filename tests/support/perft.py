def perft(rules, state, depth):
    """How many sequences of `depth` legal moves start here."""
    moves = rules.legal_moves(state)
    if depth == 1:
        return len(moves)
    return sum(perft(rules, rules.judge(state, move), depth - 1) for move in moves)
