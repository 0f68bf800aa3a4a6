<!--
  Master: the rules of the arcade. Pieces fall at once, and are steered along the stack before they lock.
  Deal="history" avoids the last four figures.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Master" Order="65" Deal="history" Previews="1" Hold="no" Ghost="no"
      Description="The arcade rules: instant gravity, ever less time, and a grade.">
  <Figures Filename="../figures/arcade.xml"/>
  <Goal Lines="200"/>

  <!-- A piece is on the stack as soon as it enters. -->
  <Levels Lines="10" Gravity="0.001"/>

  <!-- Only falling restarts the lock delay. A hard drop leaves the piece free to move, and a soft drop locks it. -->
  <Lock Resets="0" HardDrop="no" SoftDrop="yes"/>

  <!-- A turn key that is held as a piece enters turns it before it falls. -->
  <Entry HeldTurns="yes"/>
  <Handling ARR="17" SoftDrop="16.667"/>

  <!-- By level. Full rows dissolve within the Pause, and play goes on after the level's Clear and Entry. -->
  <Delays Entry="417, 417, 417, 417, 417, 417, 333, 333, 267, 267, 233, 233, 200, 200, 167, 167, 133, 133, 100"
          Clear="500, 500, 500, 500, 500, 500, 417, 417, 267, 267, 200, 200, 200, 200, 167, 167, 167, 167, 167"
          Lock="500, 500, 500, 500, 500, 500, 500, 500, 500, 500, 467, 467, 433, 433, 400, 400, 367, 333, 283"
          DAS="233, 233, 233, 233, 233, 233, 200, 200, 167, 167, 150, 150, 133, 133, 133, 133, 117, 117, 100"/>
  <Clear Pause="167"/>

  <!-- From this level, blocks fade a while after they lock. -->
  <Invisible FromLevel="18" After="4000"/>

  <Scoring BackToBackPercent="100" BackToBackPerfectClear="2000" HardDrop="1"/>

  <!-- The grade is the last whose Score has been reached. -->
  <Grade Name="9" Score="0"/>
  <Grade Name="8" Score="400"/>
  <Grade Name="7" Score="1000"/>
  <Grade Name="6" Score="2000"/>
  <Grade Name="5" Score="4000"/>
  <Grade Name="4" Score="7000"/>
  <Grade Name="3" Score="11000"/>
  <Grade Name="2" Score="16000"/>
  <Grade Name="1" Score="23000"/>
  <Grade Name="S1" Score="32000"/>
  <Grade Name="S2" Score="45000"/>
  <Grade Name="S3" Score="62000"/>
  <Grade Name="S4" Score="85000"/>
  <Grade Name="S5" Score="115000"/>
  <Grade Name="S6" Score="150000"/>
  <Grade Name="S7" Score="190000"/>
  <Grade Name="S8" Score="235000"/>
  <Grade Name="S9" Score="280000"/>
  <Grade Name="Master" Score="330000" NeedsGoal="yes"/>

  <!-- What the player can choose in the menu. The empty choice is the mode as it is written above. -->
  <Option Name="Level">
    <Choice Name="Warm-up" Title="Warm-up"><Levels Gravity="133.333, 33.333, 8.333, 0.001"/></Choice>
    <Choice Name="1"/>
    <Choice Name="7"><Levels Start="7" FirstLines="70"/></Choice>
    <Choice Name="10"><Levels Start="10" FirstLines="100"/></Choice>
    <Choice Name="15"><Levels Start="15" FirstLines="150"/></Choice>
  </Option>
  <Option Name="Invisible">
    <Choice Name="Never" Title="Visible"><Invisible/></Choice>
    <Choice Name="Late"/>
    <Choice Name="Always" Title="Invisible"><Invisible FromLevel="1"/></Choice>
  </Option>
</Game>
