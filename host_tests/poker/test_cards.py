import pytest

from holdem.poker.cards import card_name, parse_cards


def test_every_card_has_a_name_that_reads_back():
    assert parse_cards(" ".join(map(card_name, range(52)))) == list(range(52))


@pytest.mark.parametrize("text", ["As Th", "as th", "AS 10H", "AsTh", "as10h", " As,\tTh\r\n"])
def test_cards_are_read_as_people_type_them(text):
    assert list(map(card_name, parse_cards(text))) == ["As", "Th"]


@pytest.mark.parametrize("word", ["A", "1s", "Ax", "sA", "AsK", "11h", "10", "A♠", "??"])
def test_a_word_that_is_no_card_is_named(word):
    with pytest.raises(ValueError) as refusal:
        parse_cards("2c " + word)
    assert f"'{word}' is not a card" in str(refusal.value)


@pytest.mark.parametrize(
    ("cards", "message"), [("Th 10H", "Th is given twice"), (["As"], "string")]
)
def test_a_repeated_card_or_a_list_is_refused(cards, message):
    with pytest.raises(ValueError, match=message):
        parse_cards(cards)
