<!--
  Classic: the rules of the NES, with its frames (60.0988 a second) as times.
  Deal="nes" picks any figure at any time, and rolls once more on a repeat.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Classic" Order="60" Description="The 8-bit rules: no hold, no kicks, no mercy."
      Deal="nes" Previews="1" Hold="no" Ghost="no" HardDrop="no">
  <Figures Filename="../figures/nes.xml"/>

  <!-- From 48 frames a row down to 1. This file counts levels from 1; the screen shows them from 0, as the NES does. -->
  <Levels Start="1" Lines="10" ShownFrom="0"
          Gravity="798.685, 715.488, 632.292, 549.096, 465.899, 382.703, 299.507, 216.31, 133.114, 99.836,
                   83.196, 83.196, 83.196, 66.557, 66.557, 66.557, 49.918, 49.918, 49.918, 33.279,
                   33.279, 33.279, 33.279, 33.279, 33.279, 33.279, 33.279, 33.279, 33.279, 16.639"/>

  <!-- There is no lock delay: a piece locks when its next step down fails. -->
  <Lock On="step"/>

  <!-- The wait for the next piece, by the row that the last one locked in, from the floor up: 10 to 18 frames. -->
  <Entry Delay="166, 166, 200, 200, 200, 200, 233, 233, 233, 233, 266, 266, 266, 266, 300"/>
  <Clear Pause="300"/>

  <!-- In place of the player's own: DAS of 16 frames, then every 6, and a soft drop of a row in 2. -->
  <Handling DAS="266" ARR="100" SoftDrop="33.279" Quirks="nes"/>

  <!-- The points for 0, 1, 2... lines, times the level after the clear, and one for each row of the soft drop that is
       still held as the piece locks. There are no bonuses. -->
  <Scoring Lines="0, 40, 100, 300, 1200" PerfectClear="0" BackToBackPerfectClear="0" BackToBackPercent="100"
           Combo="0" Level="after" SoftDrop="1" SoftDropUntilLock="yes"/>

  <!-- What the player can choose in the menu. The empty choice is the mode as it is written above. -->
  <Option Name="Level">
    <Choice Name="0"/>
    <Choice Name="1"><Levels Start="2" FirstLines="20"/></Choice>
    <Choice Name="2"><Levels Start="3" FirstLines="30"/></Choice>
    <Choice Name="3"><Levels Start="4" FirstLines="40"/></Choice>
    <Choice Name="4"><Levels Start="5" FirstLines="50"/></Choice>
    <Choice Name="5"><Levels Start="6" FirstLines="60"/></Choice>
    <Choice Name="6"><Levels Start="7" FirstLines="70"/></Choice>
    <Choice Name="7"><Levels Start="8" FirstLines="80"/></Choice>
    <Choice Name="8"><Levels Start="9" FirstLines="90"/></Choice>
    <Choice Name="9"><Levels Start="10" FirstLines="100"/></Choice>
    <Choice Name="10"><Levels Start="11" FirstLines="100"/></Choice>
    <Choice Name="11"><Levels Start="12" FirstLines="100"/></Choice>
    <Choice Name="12"><Levels Start="13" FirstLines="100"/></Choice>
    <Choice Name="13"><Levels Start="14" FirstLines="100"/></Choice>
    <Choice Name="14"><Levels Start="15" FirstLines="100"/></Choice>
    <Choice Name="15"><Levels Start="16" FirstLines="100"/></Choice>
    <Choice Name="16"><Levels Start="17" FirstLines="110"/></Choice>
    <Choice Name="17"><Levels Start="18" FirstLines="120"/></Choice>
    <Choice Name="18"><Levels Start="19" FirstLines="130"/></Choice>
    <Choice Name="19"><Levels Start="20" FirstLines="140"/></Choice>
  </Option>
</Game>
