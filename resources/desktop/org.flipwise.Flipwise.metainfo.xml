<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.flipwise.Flipwise</id>
  <name>Flipwise</name>
  <summary>Flip lights in the fewest moves, and learn how</summary>
  <summary xml:lang="de">Lichter mit möglichst wenigen Zügen umschalten und lernen, wie es geht</summary>
  <summary xml:lang="es">Invierte las luces con el mínimo de jugadas y aprende cómo</summary>
  <summary xml:lang="zh_CN">用最少的步数翻转灯格，并学会其中的方法</summary>
  <developer_name>The Flipwise developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Flipwise is a puzzle game of lit and dark cells with two rules. In Plus, a tap flips a cell and its
      neighbours. In Trio, a move flips three cells of a square. The game knows the shortest way to finish, gives
      hints, and explains solutions step by step.
    </p>
    <ul>
      <li>80 levels, a daily puzzle for each rule, and random puzzles with a proved par</li>
      <li>An editor that solves boards from other games</li>
      <li>Every move is saved, with its undo history</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.flipwise.Flipwise.desktop</launchable>
  <provides>
    <binary>flipwise</binary>
    <binary>flipwise-cli</binary>
    <mediatype>application/x-flipwise</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-31"/>
  </releases>
</component>
