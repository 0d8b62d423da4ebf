-- Convolutions, pools and resizes as the source of nn layers.
local windows = {layers = {}}
local layers = windows.layers

-- The source of the function that gives a convolution its parameters.
windows.WEIGHTED = [[
local function weighted(layer, period, is_biased)
   local count = layer.weight:nElement()
   for k = 0, count - 1 do layer.weight:storage()[k + 1] = k % (period or count) + 1 end
   if not is_biased then return layer:noBias() end
   for k = 0, layer.bias:nElement() - 1 do layer.bias[k + 1] = 3 * (k % 13 + 1) * (-1) ^ (k % 13) end
   return layer
end

]]

local function absent(reason)
   error({status = 'absent', message = reason})
end

local function not_measured(reason)
   error({status = 'absent', message = reason, not_measured = true})
end

local function all_are(wanted, values)
   for _, value in ipairs(values) do
      if value ~= wanted then return false end
   end
   return true
end

-- The one width that each spatial axis has on both sides.
local function widths_of(op)
   if op.padding ~= 'valid' and type(op.padding) == 'string' then absent('nn has no ' .. op.padding .. ' rule') end
   local widths = {}
   for axis = 1, #op.kernel do
      local pair = op.padding == 'valid' and {0, 0} or op.padding[axis]
      if pair[1] ~= pair[2] then absent("nn's windows pad both sides alike") end
      widths[axis] = pair[1]
   end
   return widths
end

-- A constructor's call. It takes the `leading` numbers, and then each list as time, width and height.
local function constructed(kind, op, leading, lists)
   if #op.kernel == 1 then not_measured("the adapter does not ask nn's temporal layers, which have no padding") end
   local numbers = {unpack(leading)}
   for _, list in ipairs(lists) do
      for _, axis in ipairs(#list == 2 and {2, 1} or {1, 3, 2}) do table.insert(numbers, list[axis]) end
   end
   return ('nn.%s%s(%s)'):format(#op.kernel == 2 and 'Spatial' or 'Volumetric', kind, table.concat(numbers, ', '))
end

-- The layer, between two transposes if the input has its channels last.
local function in_layout(layer, op)
   if op.data_format == 'NCHW' then return layer end
   local inwards, outwards = {}, {}
   for axis = 2, #op.kernel + 1 do
      local swap = ('{%d, %d}'):format(axis, axis + 1)
      table.insert(inwards, 1, swap)
      table.insert(outwards, swap)
   end
   local sequence = 'nn.Sequential():add(nn.Transpose(%s)):add(%s):add(nn.Transpose(%s))'
   return sequence:format(table.concat(inwards, ', '), layer, table.concat(outwards, ', '))
end

local function convolution(kind, op, last_list, is_biased)
   local lists = {op.kernel, op.stride, widths_of(op), last_list}
   if op.groups > 1 then not_measured("the adapter does not ask nn's layers that take a table of connections") end
   local layer = constructed(kind, op, {op.channels, op.filters > 0 and op.filters or op.channels * op.multiplier}, lists)
   local period = op.weight_period > 0 and op.weight_period or 'nil'
   return in_layout(('weighted(%s, %s, %s)'):format(layer, period, tostring(is_biased)), op)
end

local function conv(op, is_biased)
   if op.padding_mode ~= 'constant' then absent("nn's convolutions pad with zeros") end
   if all_are(1, op.dilation) then return convolution('Convolution', op, nil, is_biased) end
   return convolution('DilatedConvolution', op, op.dilation, is_biased)
end

local function conv_transpose(op, is_biased)
   if not all_are(1, op.dilation) then absent("nn's full convolutions have no dilation") end
   return convolution('FullConvolution', op, op.output_padding, is_biased)
end

function layers.conv(op) return conv(op, false) end
function layers.conv_bias(op) return conv(op, true) end
function layers.conv_transpose(op) return conv_transpose(op, false) end
function layers.conv_transpose_bias(op) return conv_transpose(op, true) end

function layers.max_pool(op)
   local dilation = not all_are(1, op.dilation) and op.dilation or nil
   local kind = dilation and 'DilatedMaxPooling' or 'MaxPooling'
   local layer = constructed(kind, op, {}, {op.kernel, op.stride, widths_of(op), dilation})
   return in_layout(layer .. (op.ceil_mode and ':ceil()' or ''), op)
end

function layers.avg_pool(op)
   local widths = widths_of(op)
   if not all_are(1, op.dilation) then absent("nn's averages have no dilation") end
   if #op.kernel == 3 then
      if op.ceil_mode or not all_are(0, widths) then absent('VolumetricAveragePooling has no padding or ceil mode') end
      return in_layout(constructed('AveragePooling', op, {}, {op.kernel, op.stride}), op)
   end
   local layer = constructed('AveragePooling', op, {}, {op.kernel, op.stride, widths})
   local counting = op.count_padding and ':setCountIncludePad()' or ':setCountExcludePad()'
   return in_layout(layer .. counting .. (op.ceil_mode and ':ceil()' or ''), op)
end

function layers.lp_pool(op, shape)
   if #op.kernel ~= 2 or op.ceil_mode or not all_are(1, op.dilation) or not all_are(0, widths_of(op)) then
      absent('SpatialLPPooling has two axes, and no padding, dilation or ceil mode')
   end
   local channels = shape[op.data_format == 'NCHW' and 2 or 4]
   return in_layout(constructed('LPPooling', op, {channels, op.p}, {op.kernel, op.stride}), op)
end

function layers.resize(op)
   if op.interpolation == 'linear' and op.coordinates == 'align_corners' and #op.sizes == 2 and not op.antialias then
      return ('nn.SpatialUpSamplingBilinear({oheight = %d, owidth = %d})'):format(unpack(op.sizes))
   end
   local repeats = op.interpolation == 'nearest' and op.coordinates == 'asymmetric' and op.rounding == 'floor'
   if repeats and #op.scales == 2 and all_are(math.floor(op.scales[1]), op.scales) then
      return ('nn.SpatialUpSamplingNearest(%d)'):format(op.scales[1])
   end
   if op.interpolation == 'cubic' or op.antialias then absent('nn has no cubic or antialiased resize') end
   not_measured('the adapter asks for a linear resize to given sizes with aligned corners, or a nearest one by a whole scale')
end

return windows
