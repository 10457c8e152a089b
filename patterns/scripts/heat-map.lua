-- Draws, in a new tab, how often each cell is born over the coming generations:
-- blue for seldom, through red, to yellow for often.

local g, c = golly(), chromalife()

if g.empty() then g.exit("There is no pattern.") end
local generations = math.tointeger(tonumber(g.getstring("How many generations?", "200", "Heat map")) or 0)
if not generations or generations < 1 then g.exit("That is not a number of generations.") end

g.duplicate()
c.setmutation(0)
local births, lastseen, most = {}, {}, 1
for generation = 0, generations do
    local cells = g.getcells(g.getrect())
    local stride = #cells % 2 == 0 and 2 or 3
    for i = 1, #cells - stride + 1, stride do
        local place = string.pack("jj", cells[i], cells[i + 1])
        if stride == 2 or cells[i + 2] == 1 then
            if lastseen[place] ~= generation - 1 then
                births[place] = (births[place] or 0) + 1
                most = math.max(most, births[place])
            end
            lastseen[place] = generation
        end
    end
    g.run(1)
end

g.new("Heat map")
g.setrule("B/S012345678") -- Nothing changes under this rule.
for place, count in pairs(births) do
    local x, y = string.unpack("jj", place)
    local heat = math.log(count + 0.01) / math.log(most + 1)
    local red = math.floor(math.min(255, 40 + 430 * heat))
    local green = math.floor(math.max(40, 470 * heat - 215))
    local blue = math.floor(math.max(40, 220 - 360 * heat))
    c.setcolor(x, y, red, green, blue)
end
g.fit()
g.show("Births in the busiest cell: " .. most)
