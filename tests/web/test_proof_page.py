"""A proof link, opened by someone who has no token."""

from playwright.sync_api import expect

from tests.support.plays import D20


def test_the_browser_gives_its_verdict(visit, game, server):
    answer = game.call("roll", {"expression": "3d6"})
    page = visit(server.url + answer["receipt"]["proof"]).page
    expect(page.get_by_role("status")).to_contain_text("Verified in your browser")
    expect(page.locator(".draws b")).to_have_text([str(draw["value"]) for draw in answer["rolls"]])
    for envelope, verdict in (({"secret": True}, "sealed"), ({"dice": [20]}, "physical")):
        page.goto(server.url + game.call("roll", D20, **envelope)["receipt"]["proof"])
        expect(page.get_by_role("status")).to_contain_text(verdict)


def lying(old, new):
    def answer(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace(old, new))

    return answer


def test_a_page_or_a_proof_that_lies_is_caught(visit, game, server):
    link = server.url + game.call("roll", {"expression": "1d1"})["receipt"]["proof"]
    page = visit(link).page
    lies = {link: lying("<b>1</b>", "<b>20</b>"), f"{link}.json": lying('"total":1', '"total":9')}
    for url, lie in (*lies.items(), (f"{link}.json", lying('"body":null', '"body":{}'))):
        page.route(url, lie, times=1)
        page.reload()
        expect(page.get_by_role("status")).to_contain_text("does not verify")
