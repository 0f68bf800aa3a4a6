<?xml version="1.0" encoding="UTF-8"?>
<!-- The levels of dig.cpp, in a vocabulary of its own. A digit is the height of the ground, and ~ is water. -->
<Dig Tiles="../../data/scenes/island/tiles"
     DigSound="../../assets/sounds/lock.wav"
     BuildSound="../../assets/sounds/hard-drop.wav"
     WinSound="../../assets/sounds/level-up.wav">
    <Level Name="The pond">
        0011110
        0122211
        1233210
        1221100
        011~~00
        001~~00
        0000000
    </Level>
    <Level Name="The hidden river">
        0123210~0
        123321~~0
        23321~~00
        1221~~011
        011~~0122
        00~~01232
        00~001221
    </Level>
</Dig>
