"""The page's HTTP transport alone, with each answer in the test's hands."""

from tests.support.modules import open_modules
from tests.support.pages import until

HOLD_EACH_SEND = """() => {
  window.posted = [];
  window.fetch = (url, { body }) => new Promise((resolve) => {
    if (!body) return;
    posted.push(body);
    window.answer = () => resolve(new Response(null, { status: 204 }));
  });
  const transport = openLongPoll('BCDF', {});
  for (const text of 'ABC') transport.send(text);
}"""


async def test_a_message_is_posted_only_once_the_one_before_is_answered(devices, server):
    page = await open_modules(devices, server, "net/transports.js")
    await page.evaluate(HOLD_EACH_SEND)
    for posted in ("A", "AB", "ABC"):
        await until(page, f"posted.length >= {len(posted)}")
        assert await page.evaluate("posted.join('')") == posted
        await page.evaluate("answer()")
