<Scene Version="1" Background="#17454d">
  <!-- Isometric: the three axes are drawn alike, 120 degrees apart. -->
  <Camera Window="-27,27,32,-16"/>
  <Isometric ShadeX="0.92" ShadeY="1.1"/>
  <Light Sun="-2,4,4" Shadow="0.28" Occlusion="0.4" ShadowColor="#e0f0ff"/>
  <Faces Edges="outlined" EdgeWidth="0.025"/>
  <Model Filename="robot/robot.vox" PosX="-12" PosZ="-4">
    <Key Index="1" Glow="1"><Animation Filename="robot/blink.xml"/></Key>
  </Model>
  <Fill From="-7" To="7" Color="#5fd0b0"><Translate Y="-1"><Rectangle Width="14" Height="0"/></Translate></Fill>
  <Fill From="-10" To="10" Color="#2f9c98"><Translate Y="-2"><Rectangle Width="20" Height="0"/></Translate></Fill>
  <Picture>
    <Region Color="#1c555b"><Translate Y="12"><Ellipse RadiusX="26" RadiusY="26"/></Translate></Region>
    <Region Color="#22686b"><Translate Y="12"><Ellipse RadiusX="18" RadiusY="18"/></Translate></Region>
  </Picture>
</Scene>
