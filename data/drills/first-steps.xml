<!-- To write a drill of your own, see docs/practice.md. -->
<Drill Version="1" Name="First steps" Order="10"
       Description="Never played before? Move, turn, drop and hold a piece, and clear your first rows. Nothing
                    falls until you say so.">
  <Task Queue="O" Keys="MoveLeft,MoveRight,HardDrop"
        Text="The piece at the top is yours. Move it until it is above the bright outline, then hard drop it.">
    <Board>
      oo........
      oo........
    </Board>
  </Task>
  <Task Queue="I" Keys="MoveLeft,MoveRight,HardDrop"
        Text="A row with no gaps disappears. That is how you score, and how you keep the stack from reaching the
              top. Fill this one.">
    <Board>
      XXXXXXiiii
    </Board>
  </Task>
  <Task Queue="T" Keys="TurnClockwise,TurnAnticlockwise,HardDrop"
        Text="Pieces turn. Turn this one until it points down, and fit it into the gap. The faint copy below it
              shows where it will land.">
    <Board>
      XXXtttXXXX
      XXXXtXXXXX
    </Board>
  </Task>
  <Task Queue="O" Keys="SoftDrop,MoveLeft,MoveRight,HardDrop"
        Text="Soft drop lowers a piece and lets you go on moving it. Hold it down until the piece lands, slide
              the piece under the roof, then hard drop.">
    <Board>
      XXXX......
      XXoo..XXXX
      XXoo..XXXX
    </Board>
  </Task>
  <Task Queue="SI" Keys="Hold,TurnClockwise,MoveRight,HardDrop"
        Text="This piece does not fit. Hold puts it aside for later, and gives you the next. Stand the long
              piece up, and clear four rows at once.">
    <Board>
      XXXXXXXXXi
      XXXXXXXXXi
      XXXXXXXXXi
      XXXXXXXXXi
    </Board>
  </Task>
  <Task Queue="LJO" Keys="MoveLeft,MoveRight,HardDrop"
        Text="NEXT shows the pieces to come. Place these three. In a real game they fall by themselves, slowly
              at first. After this, try Marathon.">
    <Board>
      j..Xoo...l
      jjjXooXlll
    </Board>
  </Task>
</Drill>
