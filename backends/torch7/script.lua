-- A repro script: the adapter's source, with the data and the comparison around it.
local adapter = require 'adapter'

local TEMPLATE = [[
require 'nn'

local function cells(x) return %s end

local function tensor(shape, values)
   local x = torch.%s():resize(torch.LongStorage(shape))
   for k, value in ipairs(values) do cells(x)[k] = value end
   return x
end

%s

local answered, actual = pcall(run, %s)
print(answered and 'actual:' or 'refused:')
print(actual)
]]
local REFUSAL = "assert(not answered, 'this is not valid, and should have been refused')\n"
local EMPTY = "assert(not answered or actual:nElement() == 0, 'not the expected one, which has no cells')\n"
local COMPARISON = [[
assert(answered, 'this is valid, and was refused')

local expected = %s
print('expected:')
print(expected)
local same = actual:isSameSizeAs(expected)
for k = 1, same and expected:nElement() or 0 do
   local a, b = cells(actual)[k], cells(expected)[k]
   same = same and (a == b or (a ~= a and b ~= b))
end
assert(same, 'the answer is not the expected one')
]]

local function written(shape, cells)
   local lines = {}
   for k = 1, #cells, 16 do lines[#lines + 1] = table.concat(cells, ', ', k, math.min(k + 15, #cells)) end
   return ('tensor({%s}, {%s})'):format(table.concat(shape, ', '), table.concat(lines, ',\n   '))
end

local function from_tensor(x)
   local cells, half = {}, torch.type(x) == 'torch.HalfTensor'
   for k = 1, x:nElement() do
      cells[k] = adapter.literal(half and x:storage()[k] or x:data()[k - 1])
   end
   return written(x:size():totable(), cells)
end

local function from_lists(lists)
   local shape, cells = {}, {}
   local function walk(item, depth)
      if type(item) ~= 'table' then return table.insert(cells, adapter.literal(item)) end
      shape[depth] = #item
      for _, inner in ipairs(item) do walk(inner, depth + 1) end
   end
   walk(lists, 1)
   return written(shape, cells)
end

return function(request, source, arguments)
   local data = {}
   for k, x in ipairs(arguments) do data[k] = from_tensor(x) end
   -- Through the FFI a cell keeps all 64 bits of an integer; only the storage converts to half precision.
   local cells = request.dtype == 'float16' and 'x:storage()' or 'x:data() - 1'
   local script = TEMPLATE:format(cells, adapter.classes[request.dtype], source, table.concat(data, ', '))
   if request.expected and request.cells == 0 then return script .. EMPTY end
   if request.expected then return script .. COMPARISON:format(from_lists(request.expected[1])) end
   return script .. (request.cells <= 4096 and REFUSAL or '') -- a larger answer is only printed
end
