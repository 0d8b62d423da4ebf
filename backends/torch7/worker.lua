-- Speaks the worker protocol from Torch7's LuaJIT.
package.path = (arg[0]:match('.*/') or '') .. '?.lua;' .. package.path
local ffi, json, adapter, script = require 'ffi', require 'json', require 'adapter', require 'script'

local requests = assert(io.open('/dev/fd/' .. os.getenv('PADSPEC_IN'), 'rb'))
local answers = assert(io.open('/dev/fd/' .. os.getenv('PADSPEC_OUT'), 'wb'))

local function bytes_of(x)
   local whole = x:isContiguous() and x or x:contiguous()
   return whole:dim() > 0 and ffi.string(whole:data(), whole:nElement() * whole:elementSize()) or ''
end

local function send(frame, outputs)
   local payloads = {}
   frame.tensors = {}
   for k, y in ipairs(outputs or {}) do
      payloads[k] = bytes_of(y)
      frame.tensors[k] = {shape = y:dim() > 0 and y:size():totable() or {0}, bytes = #payloads[k]}
      for dtype, class in pairs(adapter.classes) do
         if torch.type(y) == 'torch.' .. class then frame.tensors[k].dtype = dtype end
      end
   end
   answers:write(json.encode(frame), '\n', table.concat(payloads))
   answers:flush()
end

-- A contiguous tensor in the middle of a larger storage. SpatialReflectionPadding reads outside its input and writes
-- outside its gradient; in these margins that is the same wrong answer every time, and harms no later case.
-- The cells are dirty too, so that one left unwritten cannot be right by luck.
local function with_margins(entry, request)
   local cells, margin = 1, 256 + request.cells
   for _, n in ipairs(entry.shape) do cells = cells * n end
   for _, sent in ipairs(request.tensors) do margin = math.min(margin + sent.bytes, 2 ^ 20) end
   local whole = torch[adapter.classes[entry.dtype]](margin + cells + margin)
   ffi.fill(whole:data(), whole:nElement() * whole:elementSize(), 0xA5)
   return whole.new(whole:storage(), margin + 1, torch.LongStorage(entry.shape))
end

local function refusal(raised)
   local message = tostring(raised):gsub('^%S*/', ''):gsub(' at /%S*/', ' at ') -- without the folders of this install
   return {status = 'refused', type = 'error', message = message}
end

local function answer(request, payloads)
   local call, source = adapter.translate(request)
   local inputs = {}
   for k, entry in ipairs(request.tensors) do
      inputs[k] = with_margins(entry, request)
      ffi.copy(inputs[k]:data(), payloads[k], entry.bytes)
   end
   local runs = {inputs} -- the arguments of each run
   if request.check == 'forward' then
      for k, x in ipairs(inputs) do runs[k] = {x} end
   end
   if request.describe then
      return {status = 'ok', call = call .. ':forward(x)', script = script(request, source, runs[1])}
   end
   local build, outputs, changed = assert(loadstring(source .. '\nreturn run, layer')), {}, false
   for k, arguments in ipairs(runs) do
      local built, run, layer = pcall(build)
      if not built then return refusal(run) end
      layer.output = with_margins({dtype = request.dtype, shape = {request.cells}}, request)
      if request.check == 'gradient' then layer.gradInput = with_margins(request.tensors[1], request) end
      local ran, y = pcall(run, unpack(arguments))
      if not ran then return refusal(y) end
      outputs[k] = y
   end
   for k, x in ipairs(inputs) do changed = changed or bytes_of(x) ~= payloads[k] end
   return {status = 'ok', changed = changed}, outputs
end

local found, why = pcall(require, 'nn')
if not found then
   local hint = "this luajit cannot load Torch7's nn; put Torch7's own first on PATH, or set LUA_PATH and LUA_CPATH: "
   return send({status = 'failed', message = hint .. tostring(why):match('[^\n]*')})
end
send({
   status = 'ready', protocol = 1, describes = true, operators = adapter.operators, checks = adapter.checks,
   version = '7', -- it never had numbered releases
})

for line in requests:lines() do
   local request, payloads = json.decode(line), {}
   for k, entry in ipairs(request.tensors) do payloads[k] = entry.bytes > 0 and requests:read(entry.bytes) or '' end
   local made, frame, outputs = pcall(answer, request, payloads)
   send((made or type(frame) == 'table') and frame or {status = 'error', message = frame}, outputs)
   if request.cells > 2 ^ 12 then collectgarbage() end -- Lua does not see how much memory tensors hold
end
