-- What a user does in Neovim, through its own commands. neovim.sh makes the workspace, and checks what is saved.

local function wait_for(what, condition)
  assert(vim.wait(60000, condition, 10), 'timed out waiting for ' .. what)
end

local function move_to(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern) > 0, pattern)
end

vim.cmd('filetype on')
vim.cmd.edit('a.frag')
local shader = vim.api.nvim_get_current_buf()
local function is_clean()
  return #vim.diagnostic.get(shader) == 0
end

-- A diagnostic, and its quick fix.
wait_for('a diagnostic', function() return not is_clean() end)
local diagnostic = vim.diagnostic.get(shader)[1]
assert(diagnostic.lnum == 7 and diagnostic.source == 'demi', vim.inspect(diagnostic))
move_to('0\\.5')
vim.lsp.buf.code_action({ apply = true })
wait_for('the fix', is_clean)

-- A definition in a header.
move_to('luma')
vim.lsp.buf.definition()
wait_for('the jump', function() return vim.fn.expand('%:t') == 'light.glsl' end)
assert(vim.fn.line('.') == 2 and vim.api.nvim_get_current_line():sub(vim.fn.col('.')):match('^luma%('))
vim.cmd.buffer(shader)

-- A member, in a line that is half typed.
vim.api.nvim_buf_set_lines(shader, 8, 8, true, { '    light.' })
wait_for('a syntax error', function() return not is_clean() end)
local client = vim.lsp.get_clients({ bufnr = shader })[1]
local reply = client:request_sync('textDocument/completion', {
  textDocument = { uri = vim.uri_from_bufnr(shader) },
  position = { line = 8, character = 10 },
}, 60000, shader)
local labels = vim.tbl_map(function(item) return item.label end, reply.result)
assert(vim.deep_equal(labels, { 'tint', 'power' }), vim.inspect(labels))
vim.api.nvim_buf_set_text(shader, 8, 10, 8, 10, { labels[2] .. ' = 1.0;' })
wait_for('the completed line to compile', is_clean)

-- A rename, which reaches a shader that is not open.
move_to('luma')
vim.lsp.buf.rename('brightness')
wait_for('the rename', function() return vim.api.nvim_get_current_line():find('brightness') ~= nil end)
vim.cmd.wall()
print('all steps passed')
