// The elements that Home Assistant creates by name.
import "./panel/panel";
import "./proposals/card";
