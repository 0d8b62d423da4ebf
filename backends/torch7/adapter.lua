-- A request as Lua source. The worker runs that source, and repro scripts show it.
local windows = require 'windows'

local adapter = {operators = {}, checks = {'forward', 'gradient', 'weight-gradient'}}

adapter.classes = {
   uint8 = 'ByteTensor', int8 = 'CharTensor', int16 = 'ShortTensor', int32 = 'IntTensor', int64 = 'LongTensor',
   float16 = 'HalfTensor', float32 = 'FloatTensor', float64 = 'DoubleTensor',
}
local LAYERS = {
   constant = 'SpatialZeroPadding', reflect = 'SpatialReflectionPadding', edge = 'SpatialReplicationPadding',
}
local SPECIAL = {nan = '0/0', ['-nan'] = '0/0', inf = '1/0', ['-inf'] = '-1/0'}

-- Torch7's API has no spelling for the request.
local function absent(reason)
   error({status = 'absent', message = reason})
end

-- A cell as a literal. It is a number, an int64 from the FFI, or a string for what JSON cannot hold.
function adapter.literal(cell)
   if type(cell) == 'boolean' then return cell and '1' or '0' end
   local text = type(cell) == 'number' and ('%.17g'):format(cell) or tostring(cell)
   if type(cell) == 'string' and text:match('^-?%d+$') then return text .. 'LL' end
   return SPECIAL[text] or text
end

local function fill(op)
   if type(op.value) == 'string' and not SPECIAL[op.value] then
      absent('the fill is a Lua number, which cannot hold this one')
   end
   return adapter.literal(op.value)
end

local function spatial(op, left, right, top, bottom)
   if not LAYERS[op.mode] then absent('nn has no ' .. op.mode .. ' padding layer') end
   if op.mode == 'constant' and fill(op) ~= '0' then absent('SpatialZeroPadding takes no fill') end
   return ('nn.%s(%s)'):format(LAYERS[op.mode], table.concat({left, right, top, bottom}, ', '))
end

local layer = {}

function layer.pad(op)
   local rank, widths = #op.pads, {0, 0, 0, 0, 0, 0}
   local reach = 0 -- how many axes, counted from the last, the widths cover
   for axis = rank, 1, -1 do
      local before, after, k = op.pads[axis][1], op.pads[axis][2], rank - axis + 1
      widths[2 * k - 1], widths[2 * k] = before, after
      if before ~= 0 or after ~= 0 then reach = k end
   end
   if reach == 3 and op.mode == 'edge' then
      return ('nn.VolumetricReplicationPadding(%s)'):format(table.concat(widths, ', ', 1, 6))
   end
   if reach > 2 then absent('the spatial layers take widths for the last two axes alone') end
   return spatial(op, unpack(widths))
end

function layer.pad2d(op)
   if op.data_format ~= 'NCHW' then absent("nn's layers take channels first") end
   if op.given_as == 'tensor' then absent("nn's layers take their widths as numbers") end
   if op.given_as == 'int' then return spatial(op, op.padding) end
   local p = op.padding
   return spatial(op, unpack(type(p) == 'table' and p or {p, p, p, p}))
end

-- nn.Padding counts from 1, and a negative count inserts from the left.
function layer.insert(op)
   local count = op.side == 'before' and -op.count or op.count
   return ('nn.Padding(%d, %d, %s, %s, %d)'):format(
      op.axis + 1, count, op.sample_rank or 'nil', op.value_given and fill(op) or 'nil', op.offset + 1)
end

for name, make in pairs(windows.layers) do layer[name] = make end
for name in pairs(layer) do table.insert(adapter.operators, name) end
table.sort(adapter.operators)

local RUN = {
   forward = [[
local layer = %s

local function run(x)
   return layer:forward(x)
end]],
   gradient = [[
local layer = %s

local function run(x, upstream)
   layer:forward(x)
   return layer:backward(x, upstream)
end]],
   ['weight-gradient'] = [[
local layer = %s

local function run(x, upstream)
   layer:zeroGradParameters()
   layer:forward(x)
   layer:backward(x, upstream)
   local _, gradients = layer:parameters()
   return gradients[1]
end]],
}

-- The call that makes the layer, and source that defines `layer` and `run`.
function adapter.translate(request)
   local class = adapter.classes[request.dtype] or absent('Torch7 has no ' .. request.dtype .. ' tensors')
   local call = ("%s:type('torch.%s')"):format(layer[request.operator](request.op, request.shape), class)
   for _, tensor in ipairs(request.tensors) do
      if #tensor.shape == 0 or tensor.bytes == 0 then absent('Torch7 has no empty or rank-0 tensors') end
   end
   return call, (call:find('weighted') and windows.WEIGHTED or '') .. RUN[request.check]:format(call)
end

return adapter
