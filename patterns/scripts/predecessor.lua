-- Searches for a pattern that turns into the selection, or else into the whole board,
-- and for one that turns into that, as far back as it can. The earliest opens in a new tab.

local g, c = golly(), chromalife()

local cells = g.getcells(#g.getselrect() > 0 and g.getselrect() or g.getrect())
if #cells == 0 then g.exit("There is no pattern.") end
local wanted = math.tointeger(tonumber(g.getstring("How many generations back?", "2", "Predecessor")) or 0)
if not wanted or wanted < 1 then g.exit("That is not a number of generations.") end

local margin, seconds = 2, 20
local done = 0
while done < wanted do
    g.show(("Searching %d generations back..."):format(done + 1))
    local earlier = c.findbefore(cells, 1, margin, seconds)
    if not earlier then break end
    cells, done = earlier, done + 1
end
if done == 0 then g.exit("No earlier pattern was found.") end

g.addlayer()
g.setname("Earlier pattern")
g.putcells(cells)
g.fit()
g.show(("This becomes your pattern at generation %d."):format(done))
