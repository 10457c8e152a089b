-- Colors the selection, or else the whole pattern, by each cell's direction from its middle.
-- Run it afterward to see which part of a pattern each product comes from.

local g, c = golly(), chromalife()

local area = #g.getselrect() > 0 and g.getselrect() or g.getrect()
local cells = g.getcells(area)
if #cells == 0 then g.exit("There are no cells to color.") end

-- A bright color for a fraction of a turn.
local function hue(turn)
    local function channel(peak)
        local distance = math.abs((turn - peak + 0.5) % 1 - 0.5)
        return math.floor(50 + 205 * math.max(0, math.min(1, 2 - 6 * distance)))
    end
    return channel(0), channel(1 / 3), channel(2 / 3)
end

local middlex, middley = area[1] + (area[3] - 1) / 2, area[2] + (area[4] - 1) / 2
local stride = #cells % 2 == 0 and 2 or 3
for i = 1, #cells - stride + 1, stride do
    local x, y = cells[i], cells[i + 1]
    c.setcolor(x, y, hue(math.atan(y - middley, x - middlex) / (2 * math.pi)))
end
