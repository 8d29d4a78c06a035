"""A call is recorded once, whatever the network or a nervous finger does."""

from playwright.sync_api import expect

from tests.web.visitor import CHECKED, cut_off, invite, lose_the_answer


def test_a_roll_whose_answer_is_lost_is_not_rolled_again(visit, server, game):
    gm = visit()
    gm.page.route("**/events?*", cut_off)
    gm.page.route("**/procedures/roll", lose_the_answer)
    gm.page.goto(invite(server.url, game))
    gm.roll("1d1000")
    expect(gm.page.get_by_text("No answer yet to “Roll”")).to_be_visible()
    gm.page.reload()
    with gm.page.expect_response("**/procedures/roll"):
        gm.roll("1d1000")
    gm.page.unroute_all()
    expect(gm.result).to_contain_text("It had arrived, and was recorded once.")
    total = game.get("/records/1")["body"]["result"]["total"]
    expect(gm.result.locator(".total")).to_have_text(str(total))
    expect(gm.page.get_by_text("No answer yet")).to_have_count(0)
    assert game.get()["seq"] == 1


def test_a_call_that_never_arrived_is_made_once_and_its_form_closes(visit, server, game):
    gm = visit(invite(server.url, game))
    gm.page.route("**/procedures/chance", cut_off, times=1)
    gm.open("Chance")
    gm.press("Fill in an example")
    gm.dialog.get_by_role("button", name="Chance").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("No answer came")
    expect(gm.result).to_contain_text("It had not arrived, and has been recorded now.")
    expect(gm.dialog).to_have_count(0)
    assert game.get()["seq"] == 1


REQUESTS_OF_A_RETRY_AN_HOUR_LATER = """async () => {
    const [later, realFetch, urls] = [Date.now() + 3_600_000, fetch, []];
    Date.now = () => later;
    window.fetch = (url, options) => (urls.push(String(url)), realFetch(url, options));
    retry();
    await new Promise(setTimeout);
    return urls.filter((url) => url.endsWith("/roll"));
}"""


def test_an_old_call_is_sent_again_only_on_request(visit, server, game):
    gm = visit()
    gm.page.evaluate("() => { window.setInterval = (retry) => { window.retry = retry } }")
    gm.page.goto(invite(server.url, game))
    gm.page.route("**/procedures/roll", cut_off)
    gm.roll("1d1+8")
    expect(gm.button("Send again")).to_be_visible()
    gm.page.unroute_all()
    assert gm.page.evaluate(REQUESTS_OF_A_RETRY_AN_HOUR_LATER) == []
    assert game.get()["seq"] == 0
    gm.press("Send again")
    expect(gm.page.locator(".dicebox .total")).to_have_text("9")


TAP_TWICE = """async (button) => {
    const name = button.ariaLabel;
    button.click();
    await new Promise((resume) => setTimeout(resume, 150));
    const all = [...document.querySelectorAll("button")];
    (button.isConnected ? button : all.find((it) => name && it.ariaLabel === name))?.click();
}"""


def test_two_quick_taps_act_once(visit, server, game):
    game.call("addWeapon", {"character": "Rex", "weapon": "Pistol"})
    gm = visit(invite(server.url, game))
    gm.field("Dice expression").fill("1d1+6")
    gm.button("Roll").evaluate(TAP_TWICE)
    expect(gm.page.locator(".dicebox .total")).to_have_text("7")
    gm.tab("Sheets")
    gm.button("Fire: Pistol").evaluate(TAP_TWICE)
    gm.open("Chance")
    gm.press("Fill in an example")
    gm.dialog.get_by_role("button", name="Chance").evaluate(TAP_TWICE)
    expect(gm.result).to_contain_text("A chance")
    gm.sees(4, CHECKED)
    made = [record["header"]["procedure"] for record in game.get("/records")["items"]]
    assert made[2:] == ["roll", "fireWeapon", "chance"]
