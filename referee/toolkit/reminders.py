"""What a verdict leaves to the players: text that it cannot run (R-4), and what it took for granted."""

from referee.core.abilities import plain


def reminder(card: str, text: str, advice: str = "If that applies, enter it with adjust") -> str:
    return f'{card} says: "{plain(text)}" {advice} (R-4).'


def assumed(*facts: str) -> str:
    return f"Assumed: {'; '.join(facts)}."
