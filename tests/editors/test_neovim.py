"""The language server in headless Neovim, set up by the very lines of the manual."""

import json
import os
import re
from pathlib import Path

from harness import COMMAND, ROOT, Case, level, section

SESSION = """
local function wait_for(count)
  assert(vim.wait(20000, function() return #vim.diagnostic.get(0) == count end), "wanted diagnostics: " .. count)
end
local function ask(method, params)
  return select(2, next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 20000))).result
end
wait_for(1)
vim.api.nvim_buf_set_lines(0, 16, 16, false, {"1，0,1,1"})
wait_for(2)
vim.api.nvim_win_set_cursor(0, {17, 0})
local seen = {hover = ask("hover", vim.lsp.util.make_position_params(0, "utf-16")).contents.value, marked = {}}
for _, found in ipairs(vim.diagnostic.get(0)) do seen.marked[found.code] = {found.lnum, found.col, found.end_col} end
local params = vim.lsp.util.make_range_params(0, "utf-16")
params.context = {diagnostics = {}}
vim.lsp.util.apply_workspace_edit(ask("codeAction", params)[1].edit, "utf-16")
wait_for(1)
vim.cmd("write")
vim.fn.writefile({vim.fn.json_encode(seen)}, "seen.json")
vim.cmd("qall")
"""


class Neovim(Case):
    def test_type_a_fault_see_it_and_fix_it(self):
        self.write("init.lua", re.search(r"```lua\n(.*?)```", (ROOT / "docs/editors.md").read_text(encoding="utf-8"), re.S)[1])
        self.write("session.lua", SESSION)
        self.write("第 1 关.txt", level(section("bar", "0,0,2,2")))
        done = self.call(["nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "第 1 关.txt", "-c", "luafile session.lua", "-c", "cquit"],
                         env={"PATH": f"{Path(COMMAND[0]).parent}:{os.environ['PATH']}", "HOME": str(self.folder)})
        seen = json.loads(self.read("seen.json"))
        self.assertEqual(seen["marked"], {"fullwidth-character": [16, 1, 4], "bar-not-adjacent": [17, 0, 7]}, done.err)
        self.assertEqual(seen["hover"], "row 1, column 0: random piece, bar towards row 1, column 1")
        self.assertEqual(self.read("第 1 关.txt"), level(section("bar", "1,0,1,1", "0,0,2,2")))
