<!-- A direction does not wrap, so a bullet that has turned three times unwinds twice. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">0</direction>
      <bullet><action>
        <changeDirection><direction type="sequence">12</direction><term>90</term></changeDirection>
        <wait>100</wait>
        <changeDirection><direction type="absolute">20</direction><term>200</term></changeDirection>
        <wait>210</wait>
        <changeDirection><direction type="relative">180</direction><term>60</term></changeDirection>
      </action></bullet>
    </fire>
  </action>
</bulletml>
