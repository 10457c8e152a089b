-- Runs random 16 by 16 soups under the current rule, prints what they leave behind,
-- and keeps the one that takes longest to settle.

local g, c = golly(), chromalife()

local soups = math.tointeger(tonumber(g.getstring("How many soups?", "100", "Soup search")) or 0)
if not soups or soups < 1 then g.exit("That is not a number of soups.") end

g.new("Longest-lived soup")
local area = {-8, -8, 16, 16}
local counts, best, longest = {}, {}, -1
for soup = 1, soups do
    g.select(area)
    g.randfill(50)
    local objects, settled = c.census()
    for _, object in ipairs(objects or {}) do
        local name = object.name or object.apgcode or "others"
        counts[name] = (counts[name] or 0) + object.count
    end
    if objects and settled > longest then
        best, longest = g.getcells(area), settled
    end
    g.show(("Soup %d of %d"):format(soup, soups))
end
g.clear(0)
g.select({})
g.putcells(best)

local names = {}
for name in pairs(counts) do names[#names + 1] = name end
table.sort(names, function(a, b) return counts[a] > counts[b] or counts[a] == counts[b] and a < b end)
for _, name in ipairs(names) do print(("%8d  %s"):format(counts[name], name)) end
g.show(longest < 0 and "No soup settled." or "This soup settles at generation " .. longest .. ".")
