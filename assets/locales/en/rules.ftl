### Why a move or a set-up is refused.
