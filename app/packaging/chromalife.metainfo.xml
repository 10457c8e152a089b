<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>chromalife.desktop</id>
  <name>Chromalife</name>
  <summary>Paint and explore the Game of Life in color</summary>
  <summary xml:lang="de">Das Spiel des Lebens in Farbe malen und erkunden</summary>
  <summary xml:lang="es">Pinte y explore el juego de la vida en color</summary>
  <summary xml:lang="zh-CN">绘制并探索彩色的生命游戏</summary>
  <description>
    <p>
      Chromalife is an editor and pattern workbench for Conway’s Game of Life in which every cell has a color. A newborn
      cell takes the mean color of its parents, so patterns blend as they meet.
    </p>
    <ul>
      <li>Paint with the tools of a pixel editor, even during a run</li>
      <li>Step back to any earlier generation</li>
      <li>Save a project with all its edits, branches, bookmarks and labels</li>
      <li>Open the pattern files of Golly and LifeWiki</li>
      <li>Identify oscillators and spaceships, and count what a soup leaves behind</li>
      <li>Export PNG and SVG pictures and animated GIFs</li>
    </ul>
  </description>
  <launchable type="desktop-id">chromalife.desktop</launchable>
  <provides>
    <binary>chromalife</binary>
    <binary>chromalife-cli</binary>
    <mediatype>application/x-chromalife-project</mediatype>
    <mediatype>application/x-life-rle</mediatype>
    <mediatype>application/x-life-macrocell</mediatype>
    <mediatype>application/x-life-cells</mediatype>
    <mediatype>application/x-life-lif</mediatype>
    <mediatype>application/x-life-mcell</mediatype>
  </provides>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
