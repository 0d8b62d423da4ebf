-- As much JSON as the worker protocol needs. Torch7 ships none. A null becomes nil.
local json = {}

local function decode(text, at)
   local first, start = text:match('^%s*(.)()', at)
   if first == '"' then -- escapes stay as they are: no string that the worker acts on has any
      local stop = text:find('["\\]', start)
      while text:sub(stop, stop) == '\\' do stop = text:find('["\\]', stop + 2) end
      return text:sub(start, stop - 1), stop + 1
   elseif first == '[' or first == '{' then
      local items, count = {}, 0
      local past = text:match('^%s*[%]}]()', start)
      if past then return items, past end
      repeat
         count = count + 1
         local key, mark = count, nil
         if first == '{' then
            key, start = decode(text, start)
            start = text:match('^%s*:()', start)
         end
         items[key], start = decode(text, start)
         mark, start = text:match('^%s*(.)()', start)
      until mark ~= ','
      return items, start
   end
   local word, past = text:match('^([%w.+-]+)()', start - 1)
   if word == 'true' or word == 'false' then return word == 'true', past end
   return tonumber(word), past
end

function json.decode(text)
   return (decode(text, 1))
end

-- An empty table is written as an array.
function json.encode(value)
   if type(value) == 'string' then
      return '"' .. value:gsub('[%c"\\]', function(c) return ('\\u%04x'):format(c:byte()) end) .. '"'
   elseif type(value) ~= 'table' then
      return tostring(value)
   end
   local parts = {}
   if #value > 0 or next(value) == nil then
      for k, item in ipairs(value) do parts[k] = json.encode(item) end
      return '[' .. table.concat(parts, ',') .. ']'
   end
   for key, item in pairs(value) do parts[#parts + 1] = json.encode(key) .. ':' .. json.encode(item) end
   return '{' .. table.concat(parts, ',') .. '}'
end

return json
