-- Lays out every phase of the selected oscillator or spaceship in a new tab, each with its number.

local g, c = golly(), chromalife()

local cells = g.getcells(#g.getselrect() > 0 and g.getselrect() or g.getrect())
local object = c.identify(cells)
if object.kind ~= "oscillator" and object.kind ~= "spaceship" then
    g.exit("Select an oscillator or a spaceship first.")
end

g.addlayer()
g.setrule(g.getrule():match("^[^:]*")) -- Without the edges of the grid.
local phases, width, height = {}, 0, 0
g.putcells(cells)
for i = 1, object.period do
    local box = g.getrect()
    phases[i] = g.transform(g.getcells(box), -box[1], -box[2])
    width, height = math.max(width, box[3]), math.max(height, box[4])
    g.run(1)
end

g.new("Phases of " .. (object.name or "the " .. object.kind))
local columns = math.ceil(math.sqrt(object.period))
for i, phase in ipairs(phases) do
    local x, y = (i - 1) % columns * (width + 6), (i - 1) // columns * (height + 8)
    g.putcells(phase, x, y)
    c.addlabel(x + width // 2, y - 3, i - 1)
end
local box = g.getrect()
g.select({box[1] - 2, box[2] - 5, box[3] + 4, box[4] + 7})
g.fitsel()
g.select({})
g.show("Period " .. object.period .. ".")
