"""A practised group is not told again what it has just heard, or has just said."""

from narrator.dialogue.reading_out import names_the_price
from narrator.dialogue.scene import Menu
from narrator.rules import happenings as h
from narrator.rules import moves
from narrator.telling.teller import PlacedAsWished


def only_the_news(happenings: list[h.Happening], move: moves.Move, menu: Menu) -> list[h.Happening]:
    """`menu` is the question that the move answers."""
    option = move.option if isinstance(move, moves.Choose) else None
    chose_a_place = isinstance(move, moves.PlaceAt | moves.PlaceNear) or option not in (
        None,
        moves.YOU_CHOOSE,
    )
    match happenings:
        case [h.StickerPlaced() as placed, *rest] if chose_a_place and menu.kind == "placement":
            return [PlacedAsWished(**vars(placed)), *rest]
        case [chosen, h.StockChanged(how="spend"), *rest] if option and names_the_price(menu, option):
            return [chosen, *rest]
    return happenings
