<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.flipwise.Flipwise</id>
  <name>Flipwise</name>
  <summary>Flip lights in the fewest moves, and learn how</summary>
  <summary xml:lang="de">Lichter mit möglichst wenigen Zügen umschalten und lernen, wie es geht</summary>
  <summary xml:lang="es">Invierte las luces con el mínimo de jugadas y aprende cómo</summary>
  <summary xml:lang="zh_CN">用最少的步数翻转灯格，并学会其中的方法</summary>
  <developer_name>The Flipwise developers</developer_name>
  <developer_name xml:lang="de">Die Flipwise-Entwickler</developer_name>
  <developer_name xml:lang="es">Los desarrolladores de Flipwise</developer_name>
  <developer_name xml:lang="zh_CN">Flipwise 开发者</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Flipwise is a puzzle game of lit and dark cells, in which each move flips several of them. It plays the whole Lights Out family, knows the shortest way to finish, and gives hints that say why a move is right.</p>
    <p xml:lang="de">Flipwise ist ein Knobelspiel mit hellen und dunklen Feldern, bei dem jeder Zug mehrere davon umschaltet. Es beherrscht die ganze Lights-Out-Familie, kennt den kürzesten Weg zum Ziel und gibt Hinweise, die erklären, warum ein Zug richtig ist.</p>
    <p xml:lang="es">Flipwise es un juego de casillas encendidas y apagadas en el que cada jugada invierte varias. Incluye toda la familia de Lights Out, conoce el camino más corto y da pistas que explican por qué una jugada es correcta.</p>
    <p xml:lang="zh_CN">Flipwise 是一款点灯益智游戏，每一步都会翻转若干格子。它支持整个 Lights Out 家族，知道最短的解法，提示还会说明这一步为什么正确。</p>
    <p>It has lessons, levels and daily puzzles, and an editor that solves boards from other games.</p>
    <p xml:lang="de">Es bietet Lektionen, Level und Tagesrätsel sowie einen Editor, der Bretter aus anderen Spielen löst.</p>
    <p xml:lang="es">Tiene lecciones, niveles y puzles diarios, además de un editor que resuelve tableros de otros juegos.</p>
    <p xml:lang="zh_CN">游戏包含课程、关卡和每日谜题，还有一个能求解其他游戏棋盘的编辑器。</p>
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
    <release version="3.0.0" date="2027-01-02"/>
    <release version="2.0.0" date="2027-01-01"/>
    <release version="1.0.0" date="2026-12-31"/>
  </releases>
</component>
