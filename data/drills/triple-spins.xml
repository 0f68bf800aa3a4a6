<!-- To write a drill of your own, see docs/practice.md. -->
<Drill Version="1" Name="Triple spins" Order="50"
       Description="Build the roof for a T-spin triple and kick the T under it. Then a double that opens the
                    way for a triple.">
  <Task Queue="JT" Last="T" Keys="SoftDrop,MoveLeft,TurnClockwise"
        Text="Make the roof with the J. Soft drop the T pointing up, slide it under the roof, and turn it
              clockwise.">
    <Board>
      jj........
      j.........
      jtXXXXXXXX
      XttXXXXXXX
      XtXXXXXXXX
    </Board>
  </Task>
  <Task Queue="LT" Last="T" Keys="SoftDrop,TurnAnticlockwise"
        Text="Make the roof with the L. Lower the T at the left wall, pointing right. Turn it anticlockwise
              twice, soft drop, and turn it once more.">
    <Board>
      ..ll......
      ...l......
      XX.lXXXXXX
      X..XXXXXXX
      XtttXXXXXX
      XXtXXXXXXX
      XX.XXXXXXX
    </Board>
  </Task>
  <Task Queue="T" Keys="SoftDrop,TurnAnticlockwise"
        Text="What is left is a triple. Enter in the same way, and turn twice.">
    <Board>
      ..LL......
      ...L......
      XXtLXXXXXX
      XttXXXXXXX
      XXtXXXXXXX
    </Board>
  </Task>
</Drill>
