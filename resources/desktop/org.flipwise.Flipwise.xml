<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flipwise">
    <comment>Flipwise game</comment>
    <comment xml:lang="de">Flipwise-Spielstand</comment>
    <comment xml:lang="es">Partida de Flipwise</comment>
    <comment xml:lang="zh_CN">Flipwise 存档</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.flipwise"/>
  </mime-type>
</mime-info>
