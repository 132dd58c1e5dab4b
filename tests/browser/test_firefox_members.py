from marionette_driver import By
from marionette_driver.keys import Keys

from browser.firefox import find, firefox, wait_for_text  # noqa: F401


def test_a_member_signs_in_and_tries_fixes_in_firefox(firefox, workshop):  # noqa: F811
    firefox.navigate(f"{workshop.url}cases/FA-302/index.html")
    find(firefox, "[data-held] a[href*=members]").click()
    find(firefox, "#key").send_keys(f"{workshop.link}.")
    find(firefox, "[data-sign-in] button").click()
    wait_for_text(firefox, "[data-case=FA-302] .story .repair", "Round the quotient up.")

    # The second run starts from a snapshot of Python, and has to be interrupted.
    firefox.navigate(f"{workshop.url}cases/FA-101/index.html?exercise")
    area = find(firefox, ".editor").shadow_root.find_element(By.CSS_SELECTOR, "[role=textbox]")
    for condition, verdict in (("False", "5 of 5 checks passed"), ("count == 11", "It times out")):
        code = f"def solve(count, size):\nwhile {condition}: pass\nreturn -(-count // size)"  # the editor indents it
        area.click()
        keys = firefox.actions.sequence("key", "keyboard").key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        keys.send_keys(code.replace("\n", Keys.RETURN)).perform()
        assert area.text.split() == code.split()
        find(firefox, ".bar .primary").click()
        wait_for_text(firefox, ".outcome", verdict)
