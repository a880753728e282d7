<!-- A bullet's `action`s run before its `actionRef`s, each from a later step, on one clock. -->
<bulletml>
  <action label="top">
    <fire>
      <speed>3</speed>
      <bullet>
        <actionRef label="mark"><param>90</param></actionRef>
        <action/>
        <action><wait>1</wait><actionRef label="mark"><param>180</param></actionRef></action>
        <action><wait>9</wait></action>
        <action><actionRef label="mark"/><wait>5</wait><action/></action>
      </bullet>
    </fire>
  </action>
  <action label="mark">
    <fire><direction type="absolute">$1</direction><speed>0.5</speed><bullet/></fire>
  </action>
</bulletml>
