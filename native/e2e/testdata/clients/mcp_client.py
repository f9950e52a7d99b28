"""Usage: mcp_client.py SITE URL, or mcp_client.py SITE COMMAND ARGUMENT...

Does a job with the official Python client, and prints "done" if every reply is right.
"""
import asyncio
import os
import sys

from mcp import Client, StdioServerParameters


async def main(site, server, *args):
    if not server.startswith("http://"):
        server = StdioServerParameters(command=server, args=list(args), env=dict(os.environ))
    async with Client(server) as client:

        async def call(tool, arguments, **options):
            result = await client.call_tool("browser_" + tool, arguments, **options)
            assert not result.is_error, result.content[0].text
            return result.content

        assert "browser_do" in [tool.name for tool in (await client.list_tools()).tools]
        reply = await call("do", {"steps": f"navigate {site}; type Name Ana; click Greet"})
        assert "Hello Ana" in reply[0].text, reply[0].text

        misspelt = await client.call_tool("browser_click", {"rfe": "Greet"})
        assert misspelt.is_error and "rfe" in misspelt.content[0].text

        await asyncio.gather(*(call("evaluate", {"code": f"(window.order ??= []).push({n})"}) for n in range(10)))
        reply = await call("evaluate", {"code": "order.join('')"})
        assert "0123456789" in reply[0].text, reply[0].text

        progress = []

        async def note(seconds, total, message):
            progress.append(seconds)

        await call("wait", {"timeout_ms": 3000}, progress_callback=note)
        assert progress

        text, picture = await call("screenshot", {"full_page": True})
        assert "scaled down" in text.text and picture.mime_type == "image/jpeg" and len(picture.data) < 1_000_000
    print("done", end="")


asyncio.run(main(*sys.argv[1:]))
